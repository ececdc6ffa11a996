title: Skullcrack and protection from red
question: Kor Firewalker has protection from red. If Skullcrack has resolved this turn, does Pyroclasm kill it?
answer: Yes. Protection works on damage by preventing it, and damage can't be prevented this turn.
rules: ["615.12", "702.16e"]
request:
  state:
    players:
      - id: alice
        hand: [Skullcrack, Pyroclasm]
        battlefield: [4 Mountain]
      - id: bob
        battlefield: [Kor Firewalker]
  actions:
    - { type: cast, card: Skullcrack, targets: [bob] }
    - { type: resolve }
    - { type: cast, card: Pyroclasm }
  options: { decisions: default }
expect:
  players:
    bob: { graveyard: [Kor Firewalker] }
