title: Tapping a creature that has blocked
question: Bob blocks with Prodigal Pyromancer and then taps it for its ability. Does it still deal combat damage?
answer: >-
  Yes. Tapping does not remove a creature from combat or stop its damage. The 1 from the ability and the 1 in combat
  kill the 2/2.
rules: ["506.4b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Grizzly Bears]
      - id: bob
        battlefield: [Prodigal Pyromancer]
  actions:
    - { type: attack, attackers: [Grizzly Bears] }
    - { type: block, blocks: [{ blocker: Prodigal Pyromancer, attacker: Grizzly Bears }] }
    - { type: activate, source: Prodigal Pyromancer, targets: [Grizzly Bears] }
    - { type: advance, step: main2 }
expect:
  players:
    alice: { graveyard: [Grizzly Bears] }
    bob: { graveyard: [Prodigal Pyromancer] }
