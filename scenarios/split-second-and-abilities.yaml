title: Responding to split second
question: Sudden Shock targets Mogg Fanatic. Can Bob sacrifice it in response?
answer: No. Split second forbids spells and every activated ability that is not a mana ability.
rules: ["702.61a"]
request:
  state:
    players:
      - id: alice
        hand: [Sudden Shock]
        battlefield: [2 Mountain]
      - id: bob
        battlefield: [Mogg Fanatic]
  actions:
    - { type: cast, card: Sudden Shock, targets: [Mogg Fanatic] }
    - { type: activate, source: Mogg Fanatic, targets: [alice] }
expect:
  refused: { code: illegal_action, rule: 702.61a }
