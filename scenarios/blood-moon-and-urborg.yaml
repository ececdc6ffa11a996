title: Blood Moon and Urborg
question: Blood Moon is on the battlefield, and Bob played Urborg, Tomb of Yawgmoth after it. Are all lands Swamps?
answer: >-
  No, whichever came first. Blood Moon makes Urborg a Mountain and takes its ability away, so Urborg's effect
  depends on Blood Moon's and is gone before it can apply. Urborg taps for red, and the Forest is only a Forest.
rules: ["613.8a", "305.7"]
request:
  state:
    players:
      - id: alice
        battlefield: [Blood Moon, Forest]
      - id: bob
        battlefield: ["Urborg, Tomb of Yawgmoth"]
  options: { explain: true }
expect:
  permanents:
    Urborg, Tomb of Yawgmoth: { subtypes: [Mountain], supertypes: [Legendary], couldProduce: [R] }
    Forest: { subtypes: [Forest], couldProduce: [G] }
