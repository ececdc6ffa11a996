title: Deathtouch with trample
question: Alice's 6/6 with trample and deathtouch is blocked by a 4/4. How much can trample over?
answer: Up to 5. With deathtouch, 1 damage counts as lethal, so the rest may go to Bob. The blocker still dies.
rules: ["702.2c", "702.19b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Colossal Dreadmaw, { card: Basilisk Collar, attachedTo: Colossal Dreadmaw }]
      - id: bob
        battlefield: [Serra Angel]
  actions:
    - { type: attack, attackers: [Colossal Dreadmaw] }
    - { type: block, blocks: [{ blocker: Serra Angel, attacker: Colossal Dreadmaw }] }
    - { type: advance, step: main2 }
  choices: [{ Serra Angel: 1, bob: 5 }]
expect:
  players:
    bob: { life: 15, graveyard: [Serra Angel] }
  permanents:
    Colossal Dreadmaw: { damage: 4 }
