title: Double strike after the blocker dies
question: Fencing Ace kills its blocker with its first hit. Does the second hit go to the player?
answer: No. It is still blocked, and without trample it has nothing to deal damage to.
rules: ["509.1h", "510.1c"]
request:
  state:
    players:
      - id: alice
        battlefield: [Fencing Ace]
      - id: bob
        battlefield: [Llanowar Elves]
  actions:
    - { type: attack, attackers: [Fencing Ace] }
    - { type: block, blocks: [{ blocker: Llanowar Elves, attacker: Fencing Ace }] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { life: 20, graveyard: [Llanowar Elves] }
  permanents:
    Fencing Ace: { damage: 0 }
