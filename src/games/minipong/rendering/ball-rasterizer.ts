// Rasterizes thousands of equal-sized balls directly into a pixel buffer. One canvas call per ball would take
// nearly 100 ms per frame, mostly on overdraw. Pass 1 runs front to back with one occlusion bit per pixel and
// records the visible spans of each ball. Pass 2 draws only those spans, back to front, so that antialiased
// edges blend correctly.
import { getRequiredItem } from '@/math/required-item';

/** A mask must fit in 32 bits after a shift of up to 7, so wider balls are split into vertical strips. */
const STRIP_WIDTH = 24;
const OPAQUE = 255;
const EVEN_BYTE_MASK = 0x00ff00ff;

/** The subset of `ImageData` that the rasterizer uses. */
interface PixelBuffer {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** Pixels as little-endian words, with alpha in the top byte. */
function getPixelWords({ data }: PixelBuffer): Int32Array {
  return new Int32Array(data.buffer);
}

/** Multiplies all four bytes by `weight` / 256, two at a time. */
function scalePixel(pixel: number, weight: number): number {
  const evenBytes = (Math.imul(pixel & EVEN_BYTE_MASK, weight) >>> 8) & EVEN_BYTE_MASK;
  return evenBytes | (Math.imul((pixel >>> 8) & EVEN_BYTE_MASK, weight) & ~EVEN_BYTE_MASK);
}

export class BallRasterizer {
  private readonly target: PixelBuffer;
  private readonly background: Int32Array;
  private readonly ballSize: number;
  private readonly variantCount: number;
  /** The premultiplied pixels of all ball variants, concatenated. */
  private readonly ballPixels: Int32Array;
  /**
   * One mask per strip and row of a ball. Bits mark pixels with nonzero alpha, or in `opaqueMasks` full
   * alpha.
   */
  private readonly coverageMasks: Int32Array;
  private readonly opaqueMasks: Int32Array;
  private readonly occlusionBits: Uint8Array;
  private readonly occlusionStride: number;
  /** Four numbers per visible span: target offset, source offset, opaque mask and translucent mask. */
  private spans = new Int32Array(0);

  /**
   * `ballImages` must be square and share one size and alpha channel. `background` must be the size of
   * `target`.
   */
  constructor(target: PixelBuffer, background: PixelBuffer, ballImages: readonly PixelBuffer[]) {
    const firstImage = getRequiredItem(ballImages, 0);
    const ballSize = firstImage.width;
    this.target = target;
    this.background = getPixelWords(background);
    this.ballSize = ballSize;
    this.variantCount = ballImages.length;
    this.ballPixels = Int32Array.from(
      ballImages.flatMap((ball) => [...getPixelWords(ball)]),
      (pixel) => scalePixel(pixel | (OPAQUE << 24), (pixel >>> 24) + 1),
    );
    this.coverageMasks = new Int32Array(Math.ceil(ballSize / STRIP_WIDTH) * ballSize);
    this.opaqueMasks = new Int32Array(this.coverageMasks.length);
    getPixelWords(firstImage).forEach((pixel, index) => {
      const column = index % ballSize;
      const maskIndex = Math.floor(column / STRIP_WIDTH) * ballSize + Math.floor(index / ballSize);
      const bit = 1 << (column % STRIP_WIDTH);
      if (pixel >>> 24 > 0) this.coverageMasks[maskIndex] = (this.coverageMasks[maskIndex] ?? 0) | bit;
      if (pixel >>> 24 === OPAQUE) this.opaqueMasks[maskIndex] = (this.opaqueMasks[maskIndex] ?? 0) | bit;
    });
    this.occlusionStride = Math.ceil(target.width / 8) + 4;
    this.occlusionBits = new Uint8Array(this.occlusionStride * (target.height + ballSize));
  }

  /**
   * `centers` is interleaved x, y, x, y… in pixels. Ball 0 is on top, and balls cycle through the variants.
   */
  rasterize(centers: Float32Array): void {
    const maxLength = (centers.length / 2) * this.coverageMasks.length * 4;
    if (this.spans.length < maxLength) this.spans = new Int32Array(maxLength);
    this.drawSpans(this.findVisibleSpans(centers));
  }

  private findVisibleSpans(centers: Float32Array): number {
    const { ballSize, variantCount, coverageMasks, opaqueMasks, spans, occlusionStride } = this;
    const { width, height } = this.target;
    const occlusionView = new DataView(this.occlusionBits.fill(0).buffer);
    let spanDataLength = 0;
    for (let ballIndex = 0; 2 * ballIndex < centers.length; ballIndex++) {
      const left = Math.max(
        0,
        Math.min(width - ballSize, ((centers[2 * ballIndex] ?? 0) - ballSize / 2 + 0.5) | 0),
      );
      const top = Math.max(
        0,
        Math.min(height - ballSize, ((centers[2 * ballIndex + 1] ?? 0) - ballSize / 2 + 0.5) | 0),
      );
      const shift = left & 7;
      for (let column = 0, maskIndex = 0; column < ballSize; column += STRIP_WIDTH) {
        let byteOffset = top * occlusionStride + ((left + column) >> 3);
        let targetOffset = top * width + left + column;
        let sourceOffset = (ballIndex % variantCount) * ballSize * ballSize + column;
        for (
          let row = 0;
          row < ballSize;
          row++, maskIndex++, byteOffset += occlusionStride, targetOffset += width, sourceOffset += ballSize
        ) {
          const occludedMask = occlusionView.getInt32(byteOffset, true);
          const visibleMask = (coverageMasks[maskIndex] ?? 0) & ~(occludedMask >>> shift);
          if (visibleMask === 0) continue;
          const opaqueMask = visibleMask & (opaqueMasks[maskIndex] ?? 0);
          occlusionView.setInt32(byteOffset, occludedMask | (opaqueMask << shift), true);
          spans[spanDataLength++] = targetOffset;
          spans[spanDataLength++] = sourceOffset;
          spans[spanDataLength++] = opaqueMask;
          spans[spanDataLength++] = visibleMask ^ opaqueMask;
        }
      }
    }
    return spanDataLength;
  }

  private drawSpans(spanDataLength: number): void {
    const { spans, ballPixels } = this;
    const pixels = getPixelWords(this.target);
    pixels.set(this.background);
    for (let spanOffset = spanDataLength - 4; spanOffset >= 0; spanOffset -= 4) {
      const targetOffset = spans[spanOffset] ?? 0;
      const sourceOffset = spans[spanOffset + 1] ?? 0;
      const opaqueMask = spans[spanOffset + 2] ?? 0;
      // Occluding balls are drawn later, so the span can be copied whole, including its occluded gaps.
      const lastColumn = 31 - Math.clz32(opaqueMask);
      for (
        let column = opaqueMask === 0 ? 0 : 31 - Math.clz32(opaqueMask & -opaqueMask);
        column <= lastColumn;
        column++
      ) {
        pixels[targetOffset + column] = ballPixels[sourceOffset + column] ?? 0;
      }
      for (
        let translucentMask = spans[spanOffset + 3] ?? 0;
        translucentMask !== 0;
        translucentMask &= translucentMask - 1
      ) {
        const column = 31 - Math.clz32(translucentMask & -translucentMask);
        const sourcePixel = ballPixels[sourceOffset + column] ?? 0;
        pixels[targetOffset + column] =
          (sourcePixel + scalePixel(pixels[targetOffset + column] ?? 0, 256 - (sourcePixel >>> 24))) |
          (OPAQUE << 24);
      }
    }
  }
}
