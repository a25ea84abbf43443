import { beam, boulder, box, hen, ledge, post, rock, roof, room, rooster, vault, type Level } from './parts';

/** Wood and glass, the potato and the pea pod. */
export const FARM = [
  {
    // Anything that hits it brings it down.
    id: 'coop',
    ammo: ['potato', 'potato', 'potato'],
    solution: [[20.5, 20]],
    parts: [...room('wood', 22, 0, 4.4), ...room('wood', 22, 3, 3.6), ...room('glass', 22, 6, 3, 2.5, 'wood'), roof('wood', 22, 8.5, 4.2), hen(22, 3), hen(22, 6), box('wood', 26, 0, 1.3), box('wood', 27.4, 0, 1.3), box('wood', 26.7, 1.3, 1.3)],
  },
  {
    // The hut is stout and its legs are not.
    id: 'stilts',
    ammo: ['potato', 'potato', 'potato'],
    solution: [[25, 13]],
    parts: [
      post('wood', 21, 0, 5.5),
      post('wood', 25, 0, 5.5),
      beam('wood', 23, 5.5, 8),
      ...room('stone', 23, 6, 4.5, 2.5, 'wood'),
      roof('wood', 23, 8.5, 5.5, 2),
      hen(19.8, 6),
      hen(23, 6),
      hen(26.2, 6),
    ],
  },
  {
    // Only the first needs a push.
    id: 'dominoes',
    ammo: ['potato', 'potato', 'potato'],
    solution: [[14.4, 44]],
    parts: [box('stone', 14.5, 0, 0.45, 7.5), box('stone', 17.5, 0, 0.45, 7.5), box('wood', 20.5, 0, 0.6, 6),
post('wood', 23.5, 0, 5.5), post('wood', 26.5, 0, 5), beam('glass', 20.5, 6, 1.6), beam('glass', 23.5, 5.5, 1.6), beam('glass', 26.5, 5, 1.6),
hen(20.5, 6.5), hen(23.5, 6), hen(26.5, 5.5)],
  },
  {
    // The hill stops flat shots, and the roof is only glass.
    id: 'skylight',
    ammo: ['potato', 'potato', 'potato'],
    solution: [[14.6, 39]],
    parts: [
      rock([11, 0], [14.5, 5.4], [16, 6.2], [17.5, 5.6], [20, 0]),
      ...room('wood', 25.5, 0, 6, 3),
      ...room('glass', 25.5, 3, 5, 2.5),
      roof('glass', 25.5, 5.5, 6, 1.6),
      hen(25.5, 0),
      hen(24.7, 3),
      hen(26.3, 3),
    ],
  },
  {
    // Peas go through glass as if it were not there.
    id: 'greenhouse',
    ammo: ['peas', 'peas', 'peas'],
    solution: [[25, 8, 6]],
    parts: [
      ...room('glass', 18.6, 0),
      ...room('wood', 22, 0, 3.4, 3, 'glass'),
      ...room('wood', 25.6, 0, 3.4, 3, 'glass'),
      ...room('glass', 29, 0),
      roof('glass', 18.6, 3, 3.2),
      roof('glass', 29, 3, 3.2),
      ...room('glass', 22.1, 3, 3.2),
      ...room('glass', 25.5, 3, 3.2),
      ...room('glass', 23.8, 6, 4, 2.5),
      roof('glass', 23.8, 8.5, 4.6, 2),
      hen(18.6, 0),
      hen(22.1, 3),
      hen(25.5, 3),
      hen(23.8, 6),
    ],
  },
  {
    // Stone shrugs off a potato, but it all stands on one pane.
    id: 'glassSlipper',
    ammo: ['potato', 'potato', 'peas'],
    solution: [[25, 8]],
    parts: [
      rock([13, 0], [15, 2.2], [16.5, 2.2], [18, 0]),
      ledge(25.6, 30, 4, 0, 0.4),
      post('glass', 20.4, 0, 4),
      box('stone', 23.2, 4, 6.4, 0.7),
      box('stone', 20.7, 4.7, 1.1, 2),
      box('stone', 24.1, 4.7, 1.1, 2),
      beam('stone', 22.4, 6.7, 4.8),
      box('stone', 21, 7.2, 1, 2),
      box('stone', 23.8, 7.2, 1, 2),
      roof('stone', 22.4, 9.2, 4.8),
      hen(22.4, 4.7),
      hen(22.4, 7.2),
      hen(23.2, 0),
    ],
  },
  {
    // One pier carries both spans.
    id: 'bridge',
    ammo: ['potato', 'potato', 'peas'],
    solution: [[25, 20]],
    parts: [rock([12, 0], [14, 2], [18.5, 2], [19, 0]), ledge(29, 35, 5.5, 0, 0.6),
post('stone', 18, 2, 3.5), box('wood', 23.7, 0, 0.6, 5), beam('wood', 23.7, 5, 1.6),
beam('wood', 20.6, 5.5, 6), beam('wood', 26.7, 5.5, 6), ...vault(21.2, 6), ...vault(26.2, 6),
roof('wood', 21.2, 8.8, 4.6), roof('wood', 26.2, 8.8, 4.6), hen(21.2, 6), hen(26.2, 6)],
  },
  {
    // Three shelves, three peas: split early enough to reach them all.
    id: 'perches',
    ammo: ['peas', 'peas', 'peas'],
    solution: [[25, 11, 7]],
    parts: [
      rock([27.5, 0], [27.5, 11], [30, 12], [35, 10], [35, 0]),
      ledge(23.5, 28, 3.6, 3),
      ledge(24, 28, 7.2, 6.6),
      post('glass', 23.5, 0, 2.6),
      post('glass', 24, 3.6, 2.6),
      post('glass', 24.5, 7.2, 2.6),
      hen(25, 0),
      hen(25.5, 3.6),
      hen(26, 7.2),
    ],
  },
  {
    // The coop is out of reach in its hollow. The boulder is not.
    id: 'rollingStone',
    ammo: ['potato', 'potato', 'potato'],
    solution: [[19.1, 73]],
    parts: [rock([11.5, 0], [14.8, 5], [16.7, 5], [25, 0]), boulder(16.6, 5, 1.3), rock([23.5, 5], [25, 7.6], [35, 9], [35, 5]),
...room('wood', 27, 0, 2.8, 2.4), ...room('glass', 30, 0, 2.8, 2.4), roof('wood', 27, 2.4, 3, 1.4), roof('wood', 30, 2.4, 3, 1.4), hen(27, 0), hen(30, 0)],
  },
  {
    // A potato for the silo, then peas for the barn's glass storey.
    id: 'barn',
    ammo: ['potato', 'peas', 'potato', 'potato'],
    solution: [
      [22, 16],
      [25, -1, 6.5],
    ],
    parts: [...room('wood', 15, 0, 2.6), ...room('glass', 15, 3, 2.6, 3, 'wood'), ...room('wood', 15, 6, 2.6, 2.5), roof('stone', 15, 8.5, 3),
rock([18.5, 0], [20.3, 3.2], [21.3, 3.2], [22.3, 0]), ...vault(25.2, 0), ...vault(29.6, 0),
...room('glass', 25.3, 2.8, 4, 3, 'wood'), ...room('glass', 29.5, 2.8, 4, 3, 'wood'), ...room('wood', 27.4, 5.8, 4.6, 3), roof('wood', 27.4, 8.8, 6, 2.2),
roof('wood', 24.1, 5.8, 1.8, 1.2), roof('wood', 30.7, 5.8, 1.8, 1.2), hen(15, 0), hen(15, 6), hen(25.3, 2.8), hen(29.5, 2.8), rooster(27.4, 5.8)],
  },
] as const satisfies readonly Level[];
