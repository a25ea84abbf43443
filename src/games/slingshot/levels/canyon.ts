import { beam, boulder, box, brickwork, crate, hen, ledge, post, rock, roof, room, rooster, seesaw, spring, vault, type Level } from './parts';

/** Stone, explosives and levers, and the carrot. */
export const CANYON = [
  {
    // A stone fort that keeps its powder by the door.
    id: 'powderKeg',
    ammo: ['potato', 'potato', 'potato'],
    solution: [[25, 7]],
    parts: [
      box('stone', 17.5, 0, 1.4, 1.8),
      box('stone', 17.5, 1.8, 1.4, 1.4),
      ...room('stone', 22, 0, 3.4),
      crate(21.6, 3),
      crate(22.8, 3),
      crate(22.2, 4.2),
      crate(22, 0),
      ...room('stone', 25.6, 0, 3.4),
      ...room('stone', 25.6, 3, 3.4),
      roof('stone', 25.6, 6, 4),
      crate(25.6, 0),
      ...room('stone', 29.1, 0, 3.2),
      roof('stone', 29.1, 3, 3.2),
      hen(25.6, 3),
      hen(28.8, 0),
    ],
  },
  {
    // Only a dashing carrot gets through that much timber.
    id: 'stockade',
    ammo: ['carrot', 'carrot', 'carrot'],
    solution: [[24.9, 16, 16.5]],
    parts: [rock([17.5, 6.4], [19.5, 9], [35, 10], [35, 6.4]), ...[19, 21, 23].flatMap((x) => [box('wood', x, 0, 0.9, 5.2), roof('wood', x, 5.2, 0.9, 1)]),
...room('wood', 27.5, 0, 4, 3), ...room('wood', 27.5, 3, 4, 2.6, 'stone'), crate(30.6, 0), hen(27.5, 0), hen(27.5, 3)],
  },
  {
    // Each crate lights the next, all the way into the mine.
    id: 'fuse',
    ammo: ['potato', 'potato', 'carrot'],
    solution: [[25, 4]],
    parts: [
      rock([19.5, 3.4], [21, 6], [35, 6], [35, 3.4]),
      ledge(12.5, 13.5, 3.2, 0, 0.8),
      crate(16.4, 0),
      crate(16.4, 1.2),
      crate(18.9, 0),
      box('stone', 20.6, 0, 1.2, 3.3),
      crate(22.2, 0),
      post('wood', 24, 0, 3.3),
      crate(25.6, 0),
      hen(27.3, 0),
      crate(29, 0),
      post('wood', 30.3, 0, 3.3),
      hen(31.6, 0),
      ...room('wood', 26, 6, 3.4, 2.5),
      ...room('wood', 26, 8.5, 2.6, 2.2),
      roof('wood', 26, 10.7, 3.2, 1.2),
      boulder(29.5, 6, 0.8),
    ],
  },
  {
    // Drop the boulder on the empty end.
    id: 'seesaw',
    ammo: ['potato', 'potato', 'potato'],
    solution: [[25, 16]],
    parts: [rock([12.5, 0], [14.5, 7], [17, 7], [17.4, 0]), boulder(16.8, 7, 1.3), seesaw(24, 1.8, 12), ledge(28.6, 31, 1.8),
rock([24.5, 5], [26, 7.4], [35, 8.5], [35, 5]), box('stone', 25.6, 2.3, 0.6, 2.2), hen(27.4, 2.3), hen(29.1, 2.3)],
  },
  {
    // One wooden prop holds back the hillside.
    id: 'rockslide',
    ammo: ['carrot', 'potato', 'potato'],
    solution: [[16.1, 67, 14]],
    parts: [rock([20.5, 0], [26, 4], [35, 4], [35, 0]), post('wood', 26.4, 4, 3.6), seesaw(30, 7.6, 8), boulder(27.3, 8.1, 1), boulder(29.4, 8.1, 1),
rock([11.6, 0], [12.4, 3.8], [13.6, 3.8], [13.6, 0]), rock([12.4, 3.8], [13.8, 4.9], [19.6, 4.6], [20.4, 3.8]),
crate(14.6, 0), hen(16.2, 0), hen(17.8, 0), post('glass', 19.2, 0, 3.4)],
  },
  {
    // The cave opens away from the sling.
    id: 'bankShot',
    ammo: ['potato', 'potato', 'potato'],
    solution: [[23.5, 16]],
    parts: [
      rock([15, 0], [16.5, 4.2], [19, 4.2], [19, 0]),
      rock([16.5, 4.2], [18, 5.4], [23.5, 5], [24, 4.2]),
      ledge(31.5, 35, 11, 0, 0.3),
      spring(30.9, 5.5, 8, 1.62),
      ...room('glass', 22.5, 0, 3, 2.5),
      crate(24.8, 0),
      hen(22.5, 0),
      hen(20, 0),
      hen(22.5, 2.5),
    ],
  },
  {
    // Hit the mast high, and it tips its load over the wall.
    id: 'delivery',
    ammo: ['potato', 'potato', 'carrot'],
    solution: [[17.6, 61]],
    parts: [ledge(14.5, 17.4, 2, 0, 0.8), box('iron', 16.6, 2, 0.7, 7), beam('iron', 16.6, 9, 2.6), crate(15.95, 9.5), crate(17.25, 9.5),
ledge(20.4, 21.2, 3, 0, 0.4), ...vault(24, 0), roof('wood', 24, 2.8, 4.2, 1.2), crate(26.9, 0), ...vault(29.8, 0), roof('wood', 29.8, 2.8, 4.2, 1.2), hen(24, 0), hen(29.8, 0)],
  },
  {
    // A carrot flies dead straight once it dashes. Line it up with the shaft.
    id: 'mineShaft',
    ammo: ['carrot', 'carrot', 'carrot'],
    solution: [[24.9, 11, 4.5]],
    parts: [rock([13.5, 0], [17, 5], [18.5, 5], [25.5, 0]), rock([20.4, 7], [23, 10], [35, 10], [35, 3], [26, 3]),
post('wood', 18, 5, 3), box('wood', 26.2, 0, 0.9, 2.9), crate(27.6, 0), hen(29.3, 0), crate(30.8, 0), hen(32.4, 0),
...room('wood', 28, 10, 3.4, 2.4), roof('wood', 28, 12.4, 4, 1.3)],
  },
  {
    // Two forts, one above the other's reach: a shot for each.
    id: 'mesas',
    ammo: ['potato', 'carrot', 'potato', 'peas'],
    solution: [
      [24.9, 20],
      [25, 0, 5],
    ],
    parts: [
      ledge(15, 20, 2, 0, 0.8),
      ledge(26, 32, 6, 0, 1),
      ...room('glass', 17.5, 2, 3.4, 2.6, 'stone'),
      roof('stone', 17.5, 4.6, 4),
      hen(17.5, 2),
      ...room('wood', 29, 6, 5, 3, 'stone'),
      ...room('stone', 29, 9, 3.4, 2.4),
      crate(30.2, 6),
      rooster(28.3, 6),
      hen(29, 9),
    ],
  },
  {
    // Three hundred bricks, on a cellar full of powder.
    id: 'brickworks',
    ammo: ['carrot', 'potato', 'potato', 'potato'],
    solution: [[20, 15]],
    parts: [
      ...room('wood', 20.5, 0, 4.6, 2.4, 'iron'),
      ...room('wood', 25.2, 0, 4.6, 2.4, 'iron'),
      ...room('wood', 29.9, 0, 4.6, 2.4, 'iron'),
      crate(20.5, 0),
      crate(24.2, 0),
      crate(26.2, 0),
      crate(29.9, 0),
      ...brickwork(25.2, 2.4, 16, 16),
      ...brickwork(21.2, 9.6, 5, 6),
      ...brickwork(29.2, 9.6, 5, 6),
      rooster(25.2, 9.6),
      hen(21.2, 12.3),
      hen(29.2, 12.3),
    ],
  },
] as const satisfies readonly Level[];
