title: Deathtouch with trample
question: Alice's 6/6 with trample and deathtouch is blocked by a 6/4. How much can trample over?
answer: 5. With deathtouch, 1 damage counts as lethal, so the rest may go to Bob. The blocker still dies.
rules: ["702.2c", "702.19b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Colossal Dreadmaw, { card: Basilisk Collar, attachedTo: Colossal Dreadmaw }]
      - id: bob
        battlefield: [Craw Wurm]
  actions:
    - { type: attack, attackers: [Colossal Dreadmaw] }
    - { type: block, blocks: [{ blocker: Craw Wurm, attacker: Colossal Dreadmaw }] }
    - { type: advance, step: main2 }
  choices: [{ Craw Wurm: 1, bob: 5 }]
expect:
  players:
    bob: { life: 15, graveyard: [Craw Wurm] }
    alice: { life: 26, graveyard: [Colossal Dreadmaw] }
