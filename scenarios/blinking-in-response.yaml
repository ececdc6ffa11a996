title: Blinking in response to removal
question: Bob casts Cloudshift on the target of Murder. It is back before Murder resolves. Does it die?
answer: No. It returns as a new object, which Murder does not target. It has also lost its counters.
rules: ["400.7", "608.2b"]
request:
  state:
    players:
      - id: alice
        hand: [Murder]
        battlefield: [3 Swamp]
      - id: bob
        hand: [Cloudshift]
        battlefield: [Plains, { card: Grizzly Bears, counters: { +1/+1: 1 } }]
  actions:
    - { type: cast, card: Murder, targets: [Grizzly Bears] }
    - { type: cast, card: Cloudshift, targets: [Grizzly Bears] }
expect:
  permanents:
    Grizzly Bears: { power: 2, counters: {} }
