title: Furnace of Rath and Dictate of the Twin Gods
question: With two different damage doublers on the battlefield, how much does Lightning Bolt deal?
answer: It deals 12. Each applies once, so the damage is doubled twice, in either order.
rules: ["614.5", "616.1f"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Bolt]
        battlefield: [Mountain, Furnace of Rath, Dictate of the Twin Gods]
      - id: bob
  actions:
    - { type: cast, card: Lightning Bolt, targets: [bob] }
  options: { decisions: default }
expect:
  players:
    bob: { life: 8 }
