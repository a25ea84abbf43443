import type * as Rapier from '@dimforge/rapier2d-deterministic';
import { TICK_SECONDS } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import type { Vector } from '@/math/vector';
import type { SlingshotLevel } from '../levels/parts';
import type { Rope, RopeAnchor, SlingshotPiece } from './entities';
import { isProjectile, MATERIALS } from './materials';

export type RapierModule = typeof Rapier;

/** A contact between two pieces during a tick. An `undefined` id denotes the terrain. */
export interface PieceCollision {
  pieceIds: readonly [number | undefined, number | undefined];
  impulse: number;
}

/** The part of the game state from which a world is created. */
interface WorldDefinition {
  level: SlingshotLevel;
  gravity: number;
  pieces: readonly SlingshotPiece[];
  ropes: readonly Rope[];
}

/** Rapier's handles for each piece and rope. They remain valid in a world restored from a snapshot. */
interface Handles {
  bodies: number[];
  ropes: number[];
  idByBody: Map<number, number>;
  idByCollider: Map<number, number>;
}

/** Rapier splits each tick into this many steps. */
export const SUBSTEP_COUNT = 2;
/** Contacts with a smaller impulse are not reported. */
export const MIN_IMPULSE = 0.8;
const GROUND = { halfWidth: 60, halfHeight: 5, friction: 0.9 };
const ORIGIN: Vector = { x: 0, y: 0 };

/** The rigid bodies of a state's pieces. This is the only module that calls Rapier. */
export class PhysicsWorld {
  private readonly rapier: RapierModule;
  private readonly rapierWorld: Rapier.World;
  private readonly handles: Handles;
  private readonly eventQueue: Rapier.EventQueue;

  private constructor(rapier: RapierModule, rapierWorld: Rapier.World, handles: Handles) {
    this.rapier = rapier;
    this.rapierWorld = rapierWorld;
    this.handles = handles;
    this.eventQueue = new rapier.EventQueue(true);
  }

  static create(rapier: RapierModule, { level, gravity, pieces, ropes }: WorldDefinition): PhysicsWorld {
    const rapierWorld = new rapier.World({ x: 0, y: -gravity });
    rapierWorld.timestep = TICK_SECONDS;
    rapierWorld.numSolverIterations = SUBSTEP_COUNT;
    const handles: Handles = { bodies: [], ropes: [], idByBody: new Map(), idByCollider: new Map() };
    const world = new PhysicsWorld(rapier, rapierWorld, handles);
    const terrainBody = world.addTerrain(level);
    for (const piece of pieces) {
      const body = world.addPiece(piece);
      if (piece.isPinned)
        rapierWorld.createImpulseJoint(rapier.JointData.revolute(piece, ORIGIN), terrainBody, body, true);
    }
    for (const rope of ropes) world.addRope(rope, terrainBody);
    return world;
  }

  clone(): PhysicsWorld {
    const rapierWorld = this.rapierWorld.serializationPipeline.deserializeAll(
      this.rapierWorld.takeSnapshot(),
    );
    return new PhysicsWorld(this.rapier, rapierWorld, structuredClone(this.handles));
  }

  dispose(): void {
    this.eventQueue.free();
    this.rapierWorld.free();
  }

  addPiece(piece: SlingshotPiece): Rapier.RigidBody {
    const { RigidBodyDesc, ActiveEvents, CoefficientCombineRule } = this.rapier;
    const { density, friction, restitution, isStatic } = MATERIALS[piece.kind];
    const body = this.rapierWorld.createRigidBody(
      (isStatic ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic())
        .setTranslation(piece.x, piece.y)
        .setRotation(piece.angle)
        .setLinvel(piece.velocity.x, piece.velocity.y)
        .setAngularDamping(getAngularDamping(piece))
        .setCcdEnabled(isProjectile(piece.kind)),
    );
    const colliderDesc = this.createColliderDesc(piece)
      .setDensity(density)
      .setFriction(friction)
      .setRestitution(restitution)
      .setActiveEvents(ActiveEvents.CONTACT_FORCE_EVENTS)
      .setContactForceEventThreshold(MIN_IMPULSE / TICK_SECONDS);
    if (piece.kind === 'spring') {
      colliderDesc
        .setRestitutionCombineRule(CoefficientCombineRule.Max)
        .setFrictionCombineRule(CoefficientCombineRule.Min);
    }
    this.handles.bodies[piece.id] = body.handle;
    this.handles.idByBody.set(body.handle, piece.id);
    this.handles.idByCollider.set(this.rapierWorld.createCollider(colliderDesc, body).handle, piece.id);
    return body;
  }

  removePiece(piece: SlingshotPiece): void {
    this.rapierWorld.removeRigidBody(this.getBody(piece.id));
  }

  removeRope(ropeIndex: number): void {
    const joint = this.rapierWorld.getImpulseJoint(getRequiredItem(this.handles.ropes, ropeIndex));
    this.rapierWorld.removeImpulseJoint(joint, true);
  }

  setVelocity(piece: SlingshotPiece, velocity: Vector): void {
    piece.velocity = velocity;
    this.getBody(piece.id).setLinvel(velocity, true);
  }

  setWeightless(piece: SlingshotPiece, isWeightless: boolean): void {
    this.getBody(piece.id).setGravityScale(isWeightless ? 0 : 1, true);
  }

  /** Advances one tick. Pieces keep their previous pose and velocity until `syncPieces` is called. */
  step(): PieceCollision[] {
    const { idByCollider } = this.handles;
    const collisions: PieceCollision[] = [];
    this.rapierWorld.step(this.eventQueue);
    this.eventQueue.drainContactForceEvents((event) => {
      const pieceIds = [idByCollider.get(event.collider1()), idByCollider.get(event.collider2())] as const;
      collisions.push({ pieceIds, impulse: event.totalForceMagnitude() * TICK_SECONDS });
    });
    return collisions;
  }

  /** Saves each piece's pose in `previous`, then copies the pose and velocity of every active body. */
  syncPieces(pieces: readonly SlingshotPiece[]): void {
    for (const piece of pieces) {
      piece.previous.x = piece.x;
      piece.previous.y = piece.y;
      piece.previous.angle = piece.angle;
      piece.velocity.x = piece.velocity.y = piece.angularVelocity = 0;
    }
    this.rapierWorld.forEachActiveRigidBody((body) => {
      const id = this.handles.idByBody.get(body.handle);
      if (id === undefined) return;
      const piece = getRequiredItem(pieces, id);
      body.translation(piece);
      body.linvel(piece.velocity);
      piece.angle = body.rotation();
      piece.angularVelocity = body.angvel();
    });
  }

  private getBody(id: number): Rapier.RigidBody {
    return this.rapierWorld.getRigidBody(getRequiredItem(this.handles.bodies, id));
  }

  private addTerrain(level: SlingshotLevel): Rapier.RigidBody {
    const { ColliderDesc, RigidBodyDesc } = this.rapier;
    const terrainBody = this.rapierWorld.createRigidBody(RigidBodyDesc.fixed());
    const ground = ColliderDesc.cuboid(GROUND.halfWidth, GROUND.halfHeight).setTranslation(
      0,
      -GROUND.halfHeight,
    );
    const rocks = level.parts
      .filter((part) => part.type === 'rock')
      .map(({ vertices }) => this.createHullDesc(vertices));
    for (const colliderDesc of [ground, ...rocks])
      this.rapierWorld.createCollider(colliderDesc.setFriction(GROUND.friction), terrainBody);
    return terrainBody;
  }

  private addRope({ anchors: [from, to], length }: Rope, terrainBody: Rapier.RigidBody): void {
    const getAnchorBody = ({ pieceId }: RopeAnchor): Rapier.RigidBody =>
      pieceId === null ? terrainBody : this.getBody(pieceId);
    const jointData = this.rapier.JointData.rope(length, from, to);
    this.handles.ropes.push(
      this.rapierWorld.createImpulseJoint(jointData, getAnchorBody(from), getAnchorBody(to), true).handle,
    );
  }

  private createColliderDesc({ shape, width, height }: SlingshotPiece): Rapier.ColliderDesc {
    const [x, y] = [width / 2, height / 2];
    if (shape === 'ball') return this.rapier.ColliderDesc.ball(x);
    if (shape === 'box') return this.rapier.ColliderDesc.cuboid(x, y);
    return this.createHullDesc([
      { x: -x, y: -y },
      { x, y: -y },
      { x: 0, y },
    ]);
  }

  private createHullDesc(vertices: readonly Vector[]): Rapier.ColliderDesc {
    const hullDesc = this.rapier.ColliderDesc.convexHull(
      Float32Array.from(vertices.flatMap(({ x, y }) => [x, y])),
    );
    if (!hullDesc) throw new RangeError(`Convex hull is empty: vertexCount=${vertices.length}`);
    return hullDesc;
  }
}

/** Without damping, balls would roll indefinitely. Boulders are damped less, so that they roll far. */
function getAngularDamping({ shape, kind, isPinned }: SlingshotPiece): number {
  if (shape !== 'ball') return isPinned ? 0.5 : 0.05;
  return kind === 'boulder' ? 0.4 : 4;
}
