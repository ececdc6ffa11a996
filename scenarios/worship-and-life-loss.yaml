title: Worship and loss of life
question: >-
  Bob is at 2 life with Worship and a creature. Alice casts Lightning Bolt at him, then Gray Merchant of Asphodel.
  Does he survive?
answer: >-
  No. Worship leaves him at 1 after the Bolt's damage, but the Merchant makes him lose life, which is not damage.
rules: ["119.3", "120.3a"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Bolt, Gray Merchant of Asphodel]
        battlefield: [Mountain, 5 Swamp]
      - id: bob
        life: 2
        battlefield: [Worship, Grizzly Bears]
  actions:
    - { type: cast, card: Lightning Bolt, targets: [bob] }
    - { type: resolve }
    - { type: cast, card: Gray Merchant of Asphodel }
expect:
  players:
    bob: { life: -1 }
  winners: [alice]
