const { createLocks } = require('quorumlock');
const { memoryNodes } = require('quorumlock/testing');
const tour = require('./tour.cjs');

test('this is jsdom', () => expect(navigator.userAgent).toContain('jsdom'));
test('real servers', () => tour(createLocks, process.env.QUORUMLOCK_NODES.split(',')));
test('memory nodes', () => tour(createLocks, memoryNodes(3)));
