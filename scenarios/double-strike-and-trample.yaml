title: Double strike with trample
question: A 6/6 with trample and double strike is blocked by a 2/2. How much damage can Bob take?
answer: >-
  Up to 10. In the first step 2 kill the blocker and 4 trample over. In the second there is no blocker left, so all
  6 go to Bob.
rules: ["702.19d", "702.4b"]
request:
  state:
    players:
      - id: alice
        hand: [Temur Battle Rage]
        battlefield: [2 Mountain, Colossal Dreadmaw]
      - id: bob
        battlefield: [Grizzly Bears]
  actions:
    - { type: attack, attackers: [Colossal Dreadmaw] }
    - { type: block, blocks: [{ blocker: Grizzly Bears, attacker: Colossal Dreadmaw }] }
    - { type: cast, card: Temur Battle Rage, targets: [Colossal Dreadmaw] }
    - { type: advance, step: main2 }
  choices: [{ Grizzly Bears: 2, bob: 4 }]
expect:
  players:
    bob: { life: 10 }
  permanents:
    Colossal Dreadmaw: { damage: 0 }
