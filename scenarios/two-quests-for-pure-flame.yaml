title: Two damage doublers
question: Alice sacrifices two Quests for Pure Flame, then casts Lightning Bolt at Bob. How much damage is it?
answer: >-
  It is 12. Each effect applies once to the event, the second to what the first made of it, so 3 becomes 6 and
  then 12.
rules: ["614.5", "616.1f"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Bolt]
        battlefield:
          - Mountain
          - { card: Quest for Pure Flame, count: 2, counters: { quest: 4 } }
      - id: bob
  actions:
    - { type: activate, source: Quest for Pure Flame }
    - { type: activate, source: Quest for Pure Flame }
    - { type: resolve }
    - { type: cast, card: Lightning Bolt, targets: [bob] }
  options: { decisions: default }
expect:
  players:
    alice: { graveyard: [2 Quest for Pure Flame, Lightning Bolt] }
    bob: { life: 8 }
  permanents:
    Mountain: { tapped: true }
  events:
    - { type: damageDealt, target: bob, amount: 12 }
