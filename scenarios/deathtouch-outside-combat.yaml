title: Deathtouch on a pinger
question: Prodigal Pyromancer carries Basilisk Collar. Does its 1 damage kill a 6/6, and does Alice gain life?
answer: Yes to both. Deathtouch and lifelink apply to all damage that the creature deals, in combat or not.
rules: ["702.2b", "702.15b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Prodigal Pyromancer, { card: Basilisk Collar, attachedTo: Prodigal Pyromancer }]
      - id: bob
        battlefield: [Colossal Dreadmaw]
  actions:
    - { type: activate, source: Prodigal Pyromancer, targets: [Colossal Dreadmaw] }
expect:
  players:
    alice: { life: 21 }
    bob: { graveyard: [Colossal Dreadmaw] }
