package check

// The names with which MongoDB's tools mark an LRO and record an exception.
// Every convention reads exceptions in this form.
const (
	MongoDBMarker      = "x-xgen-long-running-operation"
	ExceptionExtension = "x-xgen-IPA-exception"
	SpectralPrefix     = "xgen-" // MongoDB's Spectral ruleset puts it before a rule's id
)

// MarkerSuffix ends the name of every extension that marks an LRO under IPA-132
// and Operation-Location.
const MarkerSuffix = "-long-running-operation"

// Markers are the known ones, MongoDB's, Azure's and AEP's, whose misspellings are reported.
var Markers = []string{MongoDBMarker, "x-ms" + MarkerSuffix, "x-aep" + MarkerSuffix}
