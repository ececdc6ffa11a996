title: Torpor Orb and "enters with"
question: Does Torpor Orb stop Walking Ballista from getting its counters?
answer: No. "Enters with" is a replacement effect, and the Orb stops only triggered abilities.
rules: ["614.1c", "603.6d"]
request:
  state:
    players:
      - id: alice
        hand: [Walking Ballista]
        battlefield: [4 Forest]
      - id: bob
        battlefield: [Torpor Orb]
  actions:
    - { type: cast, card: Walking Ballista, x: 2 }
expect:
  permanents:
    Walking Ballista: { counters: { +1/+1: 2 } }
