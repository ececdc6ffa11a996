title: Notion Thief in response to a draw spell
question: Bob flashes in Notion Thief in response to Alice's Divination. Who draws?
answer: Bob draws both cards. Each draw is replaced separately.
rules: ["121.2", "614.11"]
request:
  state:
    players:
      - id: alice
        hand: [Divination]
        battlefield: [3 Island]
      - id: bob
        hand: [Notion Thief]
        battlefield: [2 Island, 2 Swamp]
  actions:
    - { type: cast, card: Divination }
    - { type: cast, card: Notion Thief }
expect:
  players:
    alice: { hand: 0 }
    bob: { hand: 2 }
