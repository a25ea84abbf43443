import { ball, balloon, beam, boulder, box, crate, hen, ledge, post, rock, roof, room, rooster, rope, seesaw, vault, type Level } from './parts';

/** Ropes and balloons, and the pumpkin. */
export const PEAK = [
  {
    // The only way in is straight down.
    id: 'chimney',
    ammo: ['pumpkin', 'pumpkin', 'pumpkin'],
    solution: [[23.5, 48, 22]],
    parts: [
      rock([17, 0], [19.5, 7], [21, 7], [21, 0]),
      rock([26, 0], [26, 7], [27.5, 7], [30, 0]),
      ...room('wood', 23.5, 0, 4.4, 2.6, 'stone'),
      ...room('glass', 23.5, 2.6, 4.4, 2.6, 'stone'),
      beam('stone', 23.5, 7, 6.5),
      hen(22.7, 0),
      hen(24.3, 0),
      hen(23.5, 2.6),
    ],
  },
  {
    // Cut the rope, or pop the balloon.
    id: 'thread',
    ammo: ['potato', 'potato', 'pumpkin'],
    solution: [[25, 31]],
    parts: [
      ledge(19, 20, 5.5, 0, 1),
      boulder(24, 8, 1.4),
      ...balloon(24, 13.5, 10.6),
      ...room('stone', 24, 0, 5, 2.6, 'wood'),
      ...room('stone', 24, 2.6, 4.4, 2.4, 'glass'),
      hen(23.2, 0),
      hen(24.8, 0),
      hen(24, 2.6),
    ],
  },
  {
    // Three balloons hold it up, and it can spare one.
    id: 'airship',
    ammo: ['peas', 'peas', 'potato'],
    solution: [[25, 12, 11]],
    parts: [beam('iron', 25, 7, 9.6), ...balloon(20.5, 11.5, 7.3), ...balloon(25, 13, 7.3), ...balloon(29.5, 11.5, 7.3), ledge(15, 16, 6.5, 0, 1.2),
...room('stone', 22.8, 7.5, 3.2, 2.4, 'wood'), ...room('stone', 27.2, 7.5, 3.2, 2.4, 'wood'), roof('wood', 22.8, 9.9, 3, 1.2), roof('wood', 27.2, 9.9, 3, 1.2),
hen(22.8, 7.5), hen(27.2, 7.5), ...room('wood', 22, 0, 3, 2.4, 'glass'), hen(22, 0)],
  },
  {
    // Cut the short rope, and keep the long one.
    id: 'wreckingBall',
    ammo: ['potato', 'potato', 'carrot'],
    solution: [[23.5, 17]],
    parts: [rock([21.5, 14], [22.5, 15.6], [35, 16.4], [35, 14]), boulder(14, 10, 1.6), rope(23, 14, 14, 11.6), ball('balloon', 13, 14.6, 0.9), rope(13, 14.65, 14, 11.6),
...vault(26.5, 0), ...vault(26.5, 2.8), ...vault(26.5, 5.6), roof('stone', 26.5, 8.4, 4.8, 1.8), hen(26.5, 2.8), hen(26.5, 5.6)],
  },
  {
    // Slam the near end, and the far end throws its stone through the nest's floor.
    id: 'catapult',
    ammo: ['pumpkin', 'pumpkin', 'pumpkin'],
    solution: [[22.3, 16, 15.5]],
    parts: [ledge(12.5, 13.5, 5.5, 0, 0.8), seesaw(22, 1.8, 11), ledge(26.4, 28, 1.8), boulder(26.6, 2.3, 0.55),
rock([21.8, 7], [21.8, 12.2], [23, 12.2], [23, 7]), rock([21.8, 12.2], [24, 14], [35, 15], [35, 12.2]), rock([21.8, 7], [21.8, 7.6], [23.8, 7.6], [23.8, 7]), ledge(28.2, 35, 7.6, 7),
beam('glass', 26, 7.6, 5.6), crate(25.2, 8.1), crate(26.5, 8.1), hen(28.1, 8.1), hen(23.8, 8.1), rooster(30.1, 7.6)],
  },
  {
    // The heavy end rests on glass.
    id: 'scales',
    ammo: ['potato', 'pumpkin', 'potato'],
    solution: [[25, 0]],
    parts: [ledge(13, 14, 3, 0, 1), seesaw(24, 5, 13), post('glass', 18, 0, 5), box('stone', 18.8, 5.5, 2), box('stone', 18.8, 7.5, 2), box('stone', 20.9, 7.5, 2), box('stone', 18.8, 9.5, 1.8), box('stone', 20.9, 5.5, 2),
...vault(28.2, 5.5), roof('wood', 28.2, 8.3, 4.4), hen(28.2, 5.5), hen(24.6, 5.5), hen(21.5, 0)],
  },
  {
    // One straight dash cuts all three ropes.
    id: 'airRaid',
    ammo: ['carrot', 'carrot', 'pumpkin'],
    solution: [[24.9, 23, 4.5]],
    parts: [crate(17, 8), ...balloon(17, 11.2, 9), crate(23.5, 9.6), ...balloon(23.5, 12.8, 10.6), crate(30, 11.2), ...balloon(30, 14.4, 12.2),
ledge(13.3, 14, 3.6, 0, 0.5), ledge(20, 20.6, 3.6, 0, 0.5), ledge(26.5, 27.1, 3.6, 0, 0.5),
...[17, 23.5, 30].flatMap((x) => [...room('stone', x, 0, 3.2, 2.2), hen(x, 0)])],
  },
  {
    // Each floor hangs from the one above, and the top from a single rope.
    id: 'chandelier',
    ammo: ['potato', 'peas', 'potato'],
    solution: [[25, 24]],
    parts: [
      rock([23, 15], [24, 16.5], [35, 17], [35, 15]),
      ledge(17, 18, 8, 0, 1.2),
      box('iron', 26, 12, 0.8),
      rope(26, 15, 26, 12.4),
      beam('iron', 26, 8, 6),
      rope(26, 12.4, 23.2, 8.25),
      rope(26, 12.4, 28.8, 8.25),
      beam('iron', 26, 4, 8),
      rope(23.2, 8.25, 22.2, 4.25),
      rope(28.8, 8.25, 29.8, 4.25),
      hen(26, 8.5),
      hen(24.6, 4.5),
      hen(27.4, 4.5),
      box('glass', 26, 4.5, 1),
      rooster(26, 0),
    ],
  },
  {
    // A domino, a boulder, a slope and a crate, in that order.
    id: 'contraption',
    ammo: ['potato', 'potato', 'carrot'],
    solution: [[17.5, 37]],
    parts: [
      rock([11, 0], [12, 7], [19, 7], [19, 0]),
      rock([19, 0], [19, 7], [25, 0]),
      box('stone', 13, 7, 0.5, 3.4),
      box('stone', 15.2, 7, 0.5, 3.6),
      boulder(18.7, 7, 0.9),
      rock([24.5, 3.6], [23, 8], [26, 11], [35, 11], [35, 3.6]),
      post('glass', 26, 0, 3.4),
      crate(27.4, 0),
      hen(29, 0),
      crate(30.4, 0),
      rooster(32.3, 0),
    ],
  },
  {
    // A carrot fells the gate tower; a pumpkin through the keep's roof finds the powder.
    id: 'castle',
    ammo: ['carrot', 'pumpkin', 'peas', 'potato'],
    solution: [
      [23.5, 20, 5],
      [25, 4, 16],
    ],
    parts: [ledge(13.5, 35, 1, 0, 1), ...vault(16, 1), ...room('wood', 16, 3.8, 3.2), ...room('stone', 16, 6.8, 3.2, 2.5), roof('wood', 16, 9.3, 4, 2.2),
...vault(23.7, 1, 5.6), ...vault(23.7, 3.8, 5), ...vault(23.7, 6.6, 4.8, 3.2), ...[21.8, 23.7, 25.6].map((x) => box('stone', x, 9.8, 1)),
...vault(31, 1), ...room('glass', 31, 3.8, 3.2, 3, 'wood'), ...room('stone', 31, 6.8, 3.2, 2.5), roof('wood', 31, 9.3, 4, 2.2),
crate(23, 1), crate(24.4, 1), crate(23.7, 3.8), crate(27.7, 1), hen(16, 3.8), hen(16, 6.8), rooster(23.7, 6.6), hen(31, 1), hen(31, 6.8)],
  },
] as const satisfies readonly Level[];
