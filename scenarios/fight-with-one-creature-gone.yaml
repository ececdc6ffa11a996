title: A fight with one fighter gone
question: Bob kills Alice's creature in response to Prey Upon. Does it still deal its damage?
answer: No. If either creature is gone, neither deals damage.
rules: ["701.14b"]
request:
  state:
    players:
      - id: alice
        hand: [Prey Upon]
        battlefield: [Forest, Hill Giant]
      - id: bob
        hand: [Lightning Bolt]
        battlefield: [Mountain, Grizzly Bears]
  actions:
    - { type: cast, card: Prey Upon, targets: [Hill Giant, Grizzly Bears] }
    - { type: cast, card: Lightning Bolt, targets: [Hill Giant] }
expect:
  permanents:
    Grizzly Bears: { damage: 0 }
