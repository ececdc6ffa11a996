title: Propaganda and planeswalkers
question: Bob has Propaganda. Must Alice pay {2} to attack his planeswalker?
answer: No. Propaganda taxes attacks on Bob, and attacking his planeswalker is not attacking him.
rules: ["508.1b", "508.1h"]
request:
  state:
    players:
      - id: alice
        battlefield: [Grizzly Bears]
      - id: bob
        battlefield: [Propaganda, Jace Beleren]
  actions:
    - { type: attack, attackers: [{ attacker: Grizzly Bears, defender: Jace Beleren }] }
    - { type: advance, step: main2 }
expect:
  permanents:
    Jace Beleren: { counters: { loyalty: 1 } }
