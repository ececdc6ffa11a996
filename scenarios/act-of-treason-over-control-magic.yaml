title: Two effects that take control
question: >-
  Bob took Alice's Serra Angel with Control Magic. She casts Act of Treason on it. Who has it once her turn is over?
answer: >-
  Bob. The later effect wins, so she controls it for the turn. Control Magic never stopped applying, and wins again
  when Act of Treason ends.
rules: ["613.7", "613.1b", "514.2"]
request:
  state:
    players:
      - id: alice
        hand: [Act of Treason]
        battlefield: [3 Mountain, Serra Angel]
      - id: bob
        battlefield: [{ card: Control Magic, attachedTo: Serra Angel }]
  actions:
    - { type: cast, card: Act of Treason, targets: [Serra Angel] }
    - { type: attack, attackers: [Serra Angel] }
    - { type: advance, step: upkeep }
expect:
  players:
    bob: { life: 16 }
  permanents:
    Serra Angel: { controller: bob }
