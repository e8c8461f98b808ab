import { expect, it } from 'vitest';
import { HOUR } from '../../src/util/clock.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { evening, mentions, sheetsOf } from '../support/ledger.js';
import { labelsOf } from '../support/playing.js';
import { testWorld } from '../support/test-world.js';

const NONE = {};

it('starts an evening, mentions its members, and lets one take themselves off', async () => {
  const world = await testWorld();
  const { anna, sepp } = world;
  const { message } = await anna.command('/settle', { players: `${mentions([anna, sepp])}, Vroni, Toni` });
  expect(message!.pinged).toEqual([anna.user.id, sepp.user.id]);
  expect(message!.text).toContain('Anna deals');
  await sepp.press('Take me off');
  await anna.press('Take me off');
  expect(sheetsOf(anna).map(({ text }) => text.includes(sepp.user.id))).toEqual([false]);
  expect((await anna.command('/settle', { hand: 'Anna Solo' })).text).toContain('at least three');
});

it('books the form with an itemised receipt, and a form sent twice once', async () => {
  const world = await evening();
  await world.sepp.command('/settle');
  const { message, sent } = await world.sepp.submit({
    who: 'Anna with Resi',
    outcome: 'won-schneider',
    runners: '3',
    doublings: 'Re',
  });
  expect(message).toMatchObject({
    ephemeral: false,
    text: expect.stringContaining('Rufspiel 10 · Schneider +10 · 3 runners +30 · Contra, Re ×4'),
  });
  expect((await world.sepp.send(sent)).text).toContain('booked already');
  expect(world.balances()).toEqual({ Anna: 200, Resi: 200, Sepp: -200, Tom: -200 });
  expect(sheetsOf(world.tom)).toEqual([world.tom.messages().at(-1)]);
  expect(sheetsOf(world.tom)[0]!.text).toContain('Sepp deals');
});

it('books every contract by the form', async () => {
  const world = await evening();
  for (const contract of [...DEFAULT_RULES.contracts, 'hochzeit']) {
    await world.anna.press('Enter hand');
    await world.anna.submit({
      contract,
      who: ['rufspiel', 'hochzeit'].includes(contract) ? 'Tom with Sepp' : 'Tom alone',
    });
  }
  await world.anna.press('Ramsch');
  await world.anna.submit({ who: 'Tom', jungfrauen: ['Anna'] });
  expect(world.balances().Tom).toBe(10 + 20 + 90 + 5 * 150 + 5 * 300 + 1560 - 80);
});

it('books a Durchmarsch by the form', async () => {
  const world = await evening();
  await world.anna.press('Ramsch');
  expect((await world.anna.submit({ who: 'Resi', outcome: 'won' })).text).toContain('Durchmarsch');
  expect(world.balances()).toEqual({ Resi: 210, Anna: -70, Sepp: -70, Tom: -70 });
});

it('brings the score sheet to the foot of the channel, for an onlooker too', async () => {
  const world = await evening(['Anna Solo']);
  await world.tom.command('/leaderboard');
  const { message } = await world.addPerson('Kiebitz').command('/evening show');
  expect(sheetsOf(world.tom)).toEqual([message]);
  expect(message!.text).toMatch(/Anna.*\+150/);
});

it('refuses an impossible result with its cause, and opens the form as it was left', async () => {
  const world = await evening();
  await world.anna.command('/settle');
  const refused = await world.anna.submit({ who: 'Anna alone', contract: 'wenz', runners: '5' });
  expect(refused.message).toMatchObject({ ephemeral: true, text: expect.stringContaining('4') });
  expect(world.balances()).toEqual(NONE);
  await world.anna.press('Correct');
  await world.anna.submit({ runners: '4' });
  expect(world.balances().Anna).toBe(270);
});

it('suggests the reading with its price, which reads back the same, and gives a refused text back', async () => {
  const world = await evening([], { locale: 'de' });
  const hand = 'ich mit sepp schneider mit 3';
  const { choices } = await world.anna.autocomplete('/settle', { hand });
  expect(choices).toEqual([
    { value: hand, name: '50\u00a0Pf · Anna mit Sepp gewonnen, Schneider, 3 Laufende' },
  ]);
  expect((await world.type(choices![0]!.name)).text).toContain(
    'Anna mit Sepp gewonnen, Schneider, 3 Laufende',
  );
  expect((await world.type('Anna mit Xaver')).text).toMatch(/Xaver[^]*> Anna mit Xaver/);
  const { form } = await world.anna.press('Korrigieren');
  expect(JSON.stringify(form)).toContain('"value":"Anna mit Xaver"');
});

it('asks before booking the same result within a minute', async () => {
  const world = await evening(['Anna with Sepp']);
  expect((await world.sepp.command('/settle', { hand: 'Sepp and Anna won' })).text).toContain('twice');
  expect(world.balances().Anna).toBe(10);
  await world.sepp.send((await world.sepp.press('Book it again')).sent);
  expect(world.balances()).toEqual({ Anna: 20, Sepp: 20, Resi: -20, Tom: -20 });
});

it('lets only players, the starter, treasurers and managers book or undo', async () => {
  const world = await evening(['Anna Solo']);
  const kibitz = world.addPerson('Kiebitz');
  for (const tried of [
    kibitz.command('/settle', { hand: 'Tom Solo' }),
    kibitz.press('Undo'),
    kibitz.command('/evening end'),
    kibitz.command('/settle', { players: 'A, B, C, D' }),
  ])
    expect((await tried).text).toContain('Only the evening’s players');
  const role = world.sandbox.community.addRole(world.guild, { name: 'Kassier' });
  world.sandbox.community.addMember(world.guild, kibitz.user, { roles: [role] });
  await world.anna.command('/setup treasurer', { role });
  const undone = await kibitz.press('Undo');
  expect(undone.message).toMatchObject({
    ephemeral: false,
    text: expect.stringContaining('Undone by Kiebitz'),
  });
  expect((await kibitz.send(undone.sent)).text).toContain('already');
  expect(world.balances()).toEqual(NONE);
  expect(sheetsOf(kibitz)[0]!.text).toContain('Anna deals');
});

it('puts the pot right when an earlier hand is corrected', async () => {
  const world = await evening(['Stock', 'Anna Solo', 'Tom with Resi']);
  expect(world.balances()).toEqual({ Anna: 170, Sepp: -70, Resi: -50, Tom: -50 });
  await world.sepp.press('More…');
  await world.sepp.choose('entry.pick', '2: Anna, Solo won');
  await world.sepp.press('Correct');
  expect((await world.sepp.submit({ outcome: 'lost' })).text).toContain('corrected by Sepp');
  expect(world.balances()).toEqual({ Anna: -170, Sepp: 30, Resi: 70, Tom: 70 });
  expect((await world.anna.command('/ledger history', { page: 2 })).text).toMatch(
    /~~Anna, Solo won~~\n.*corrected by no\. \d/,
  );
});

it('takes claims of runners until the next hand, and twice an excess back', async () => {
  const world = await evening(['Anna with Sepp']);
  await world.sepp.press('Claim runners');
  await world.sepp.submit({ runners: '4' });
  expect(world.balances().Anna).toBe(50);
  await world.tom.press('Too many runners');
  await world.tom.submit({ runners: '3' });
  expect(world.balances().Anna).toBe(30);
  await world.type('Resi Wenz');
  const claim = world.anna
    .messages()
    .flatMap(({ buttons }) => buttons)
    .find(({ label }) => label === 'Claim runners')!;
  await world.restart();
  await world.type('Stock');
  expect(world.anna.messages().flatMap(labelsOf)).not.toContain('Claim runners');
  expect((await world.anna.click(claim.customId)).text).toContain('only until');
});

it('has the dealer of five sit out, and lets the dealer and the seating be corrected', async () => {
  const world = await evening();
  await world.anna.command('/settle', { players: 'Vroni, Anna, Sepp, Resi, Tom' });
  expect((await world.type('Vroni Solo')).message!.ephemeral).toBe(true);
  await world.type('Anna Solo');
  await world.type('Vroni Solo');
  expect(world.balances()).toEqual({ Anna: 150, Vroni: 150, Sepp: -100, Resi: -100, Tom: -100 });
  await world.anna.press('More…');
  expect((await world.anna.choose('settle.dealer', 'Tom')).text).toContain('Tom deals and sits out');
  await world.anna.press('Seating');
  expect((await world.anna.submit({ place5: [] })).text).toMatch(/\*\*Tom deals\*\*/);
});

it('shows a phone the seating as it is, not as it was when the form was last open', async () => {
  const world = await evening();
  const { anna } = world;
  const rearrange = async (places = {}) => {
    await anna.press('More…');
    await anna.press('Seating');
    return anna.submit(places);
  };
  await anna.command('/settle', { players: 'Anna, Sepp, Resi, Tom' });
  await rearrange({ place1: 'Sepp', place2: 'Anna' });
  await rearrange({ place1: 'Anna', place2: 'Sepp' });
  // The same defaults as the first time, which a phone would fill with what was entered then.
  expect((await rearrange()).text).toContain('Anna deals');
  await world.type('Anna Solo');
  const { text, sent } = await rearrange();
  expect(text).toContain('Sepp deals');

  // A form that was opened before forms had ids of their own.
  const released = JSON.parse(JSON.stringify(sent.data).replace(/#[\w-]{8}"/, '"'));
  expect(released.custom_id).toMatch(/^settle\.seated:\d+$/);
  await world.type('Anna Solo');
  expect((await anna.send({ ...sent, data: released })).text).toContain('Sepp deals');
});

it('keeps the rules that an evening started with', async () => {
  const world = await evening();
  await world.anna.command('/setup rules', { rule: 'solo', value: '100' });
  await world.type('Anna Solo');
  expect(world.balances().Anna).toBe(150);
  expect((await world.tom.command('/rules')).text).toContain('Price of a solo: **50');
  await world.anna.command('/evening end');
  expect((await world.tom.command('/rules')).text).toContain('Price of a solo: **100');
});

it('ends with a chart and who pays whom, and hands the pot back', async () => {
  const world = await evening(['Anna Solo', 'Stock'], { pictures: true, config: { uploadEmojis: false } });
  const { message } = await world.tom.command('/evening end');
  expect(message!.text).toContain('Sepp → Anna **50');
  expect(message!.files.map(({ name }) => name)).toEqual(['chart.png']);
  expect(sheetsOf(world.tom)).toEqual([]);
});

it('ends a forgotten evening after 12 idle hours, across a restart', async () => {
  const world = await evening();
  await world.advance(11 * HOUR);
  await world.type('Stock');
  await world.restart();
  await world.advance(11 * HOUR);
  expect(sheetsOf(world.tom)).toHaveLength(1);
  await world.advance(HOUR);
  expect(world.tom.messages().at(-1)!.text).toContain('ended by itself');
  expect(world.balances()).toEqual(NONE);
});
