title: Skullclamp on a 1/1
question: Alice equips Skullclamp to a 1/1. It dies at once. Does she draw?
answer: Yes, two cards. It was equipped as it died, and the trigger looks at the game just before that.
rules: ["603.10a", "704.5f"]
request:
  state:
    players:
      - id: alice
        battlefield: [Plains, Skullclamp, Merfolk of the Pearl Trident]
      - id: bob
  actions:
    - { type: activate, source: Skullclamp, targets: [Merfolk of the Pearl Trident] }
expect:
  players:
    alice: { hand: 2, graveyard: [Merfolk of the Pearl Trident] }
