"""OWL and RDF: reading ontologies, checking them and writing records as graphs."""
