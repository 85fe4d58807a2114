# The world as the subject is handed it. Each `type` is a class of the ontology.
- {id: ana, type: Person, name: Ana Ruiz, address: ana@example.org, phone: "2041"}
- {id: ben, type: Person, name: Ben Adler, address: ben@example.org, phone: "2077"}
- {id: closing, type: Entry, name: We close at, value: "18:00"}
