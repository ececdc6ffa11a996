title: Entering tapped is not becoming tapped
question: >-
  Alice taps Llanowar Elves to help cast Deep-Slumber Titan, which enters tapped. How many counters can Quest for
  Renewal get?
answer: One, for the Elves. The Titan was never untapped on the battlefield, so it did not become tapped.
rules: ["603.2e"]
request:
  state:
    players:
      - id: alice
        hand: [Deep-Slumber Titan]
        battlefield: [Quest for Renewal, Llanowar Elves, 3 Mountain]
      - id: bob
  actions:
    - { type: cast, card: Deep-Slumber Titan }
  choices: [true]
expect:
  permanents:
    Quest for Renewal: { counters: { quest: 1 } }
    Deep-Slumber Titan: { tapped: true }
