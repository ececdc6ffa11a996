title: Copying a spell is not casting it
question: Alice has Guttersnipe, casts Shock at Bob and copies it with Twincast. How much damage does he take?
answer: >-
  He takes 8. Guttersnipe triggers for Shock and for Twincast, but not for the copy. Shock and its copy deal 2 each.
rules: ["707.10"]
request:
  state:
    players:
      - id: alice
        hand: [Shock, Twincast]
        battlefield: [Mountain, 2 Island, Guttersnipe]
      - id: bob
  actions:
    - { type: cast, card: Shock, targets: [bob] }
    - { type: cast, card: Twincast, targets: [Shock] }
  options: { decisions: default }
expect:
  players:
    bob: { life: 12 }
