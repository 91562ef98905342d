package check

import "lrolint/internal/lro"

// The names with which MongoDB's tools mark an LRO and record an exception.
// Every convention reads exceptions in this form.
const (
	MongoDBMarker      = "x-xgen-long-running-operation"
	ExceptionExtension = "x-xgen-IPA-exception"
	SpectralPrefix     = "xgen-" // MongoDB's Spectral ruleset puts it before a rule's id
)

// Markers are MongoDB's and Azure's marks of an LRO. IPA-132 and Operation-Location accept both.
var Markers = []lro.Marker{{Name: MongoDBMarker, MayBeObject: true}, {Name: "x-ms-long-running-operation"}}
