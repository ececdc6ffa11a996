title: One of two targets is gone
question: >-
  Alice splits Electrolyze between Mogg Fanatic and Bob. He sacrifices the Fanatic. Does he take both damage, and
  does she draw?
answer: >-
  He takes 1, and she draws. The spell resolves while any target is legal, but the division was fixed as she cast
  it.
rules: ["608.2b", "601.2d"]
request:
  state:
    players:
      - id: alice
        hand: [Electrolyze]
        battlefield: [2 Mountain, Island]
      - id: bob
        battlefield: [Mogg Fanatic]
  actions:
    - { type: cast, card: Electrolyze, targets: [Mogg Fanatic, bob] }
    - { type: activate, source: Mogg Fanatic, targets: [alice] }
expect:
  players:
    alice: { hand: 1, life: 19 }
    bob: { life: 19 }
