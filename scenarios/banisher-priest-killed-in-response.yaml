title: Killing Banisher Priest in response
question: >-
  Banisher Priest dies while its ability is on the stack. Is the target exiled for good, as with Oblivion Ring?
answer: No, it is not exiled at all. The exile lasts until the Priest leaves, and that has already happened.
rules: ["610.3b"]
request:
  state:
    players:
      - id: alice
        hand: [Banisher Priest]
        battlefield: [3 Plains]
      - id: bob
        hand: [Shock]
        battlefield: [Mountain, Serra Angel]
  actions:
    - { type: cast, card: Banisher Priest }
    - { type: resolve, count: 1 }
    - { type: cast, card: Shock, targets: [Banisher Priest] }
expect:
  players:
    bob: { exile: [], battlefield: [Mountain, Serra Angel] }
  noEvents: [{ type: zoneChanged, object: Serra Angel }]
