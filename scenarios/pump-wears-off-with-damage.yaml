title: When a pump spell wears off
question: A 2/2 survived Lightning Bolt thanks to Giant Growth. Does it die when the bonus ends?
answer: No. Damage is removed at the same moment as effects that last until end of turn.
rules: ["514.2"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Bolt]
        battlefield: [Mountain]
      - id: bob
        hand: [Giant Growth]
        battlefield: [Forest, Grizzly Bears]
  actions:
    - { type: cast, card: Lightning Bolt, targets: [Grizzly Bears] }
    - { type: cast, card: Giant Growth, targets: [Grizzly Bears] }
    - { type: advance, step: upkeep }
expect:
  permanents:
    Grizzly Bears: { toughness: 2, damage: 0 }
