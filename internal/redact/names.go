package redact

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/lro"
)

// UserAgent names lrolint in its requests.
const UserAgent = "lrolint"

// NamesSecret reports whether a field, a header or a parameter is named like a secret.
func NamesSecret(name string) bool {
	word := lro.Normalize(name)
	within := []string{
		"password", "passwd", "passphrase", "passcode", "secret", "token", "credential", "authorization", "cookie", "signature",
		"apikey", "accesskey", "privatekey", "connectionstring", "sessionid",
	}
	atEnd := []string{"key", "keys", "pwd", "auth", "jwt", "session", "assertion"}
	return slices.ContainsFunc(within, func(part string) bool { return strings.Contains(word, part) }) ||
		slices.ContainsFunc(atEnd, func(part string) bool { return strings.HasSuffix(word, part) }) ||
		slices.Contains([]string{"pass", "pin", "otp", "sig", "bearer"}, word)
}

// namesSecretParameter adds the names that mean a secret only in a query. In a
// body, "code" is an error's code.
func namesSecretParameter(name string) bool {
	return NamesSecret(name) || slices.Contains([]string{"code", "pw", "sid", "appid", "ticket", "nonce", "hash", "hmac"}, lro.Normalize(name))
}

var lastWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Z]?[a-z]+$|[A-Z]+$`) })

// endsIn reports whether a name in any style, or its last word, is one of some words.
func endsIn(name, words string) bool {
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool {
		return word == lro.Normalize(name) || strings.EqualFold(word, lastWord().FindString(name))
	})
}

// namesOption reports whether a parameter or a header is named like one that
// chooses a version, a view or a mode of a request. Its value is no secret.
func namesOption(name string) bool {
	return !NamesSecret(name) && endsIn(name, `v version apiversion fields mask updatemask view select expand include exclude
		sort orderby format alt pretty envelope limit page size offset top skip force dryrun validateonly async wait prefer
		timeout status mode type kind locale lang language region location zone
		operationid requestid xrequestid correlationid xcorrelationid`)
}

// IsPublicHeader reports whether a request header only negotiates content or
// names lrolint, so that it may go to any origin.
func IsPublicHeader(name, value string) bool {
	return slices.Contains([]string{"Accept", "Accept-Charset", "Accept-Language", "Content-Language", "Content-Type"}, name) ||
		name == "User-Agent" && value == UserAgent
}

var (
	switchValue = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:true|false|\d{1,3})$`) })
	plainValue  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:[A-Za-z]{1,12}(?:[-_.]?\d{1,4})?|\d{1,10}|\d{4}-\d\d-\d\d)$`)
	})
)

// IsPublicParameter reports whether a query parameter that a user gave, as
// name=value, is surely no credential.
func IsPublicParameter(parameter string) bool {
	name, value, _ := strings.Cut(parameter, "=")
	return !namesSecretParameter(name) && (namesOption(name) || switchValue().MatchString(value))
}

// isPlainParameter is IsPublicParameter for a URL that a server wrote. A server
// makes its secrets long and random, so an id, a word or a number is none.
func isPlainParameter(parameter string) bool {
	name, value, _ := strings.Cut(parameter, "=")
	return IsPublicParameter(parameter) || !namesSecretParameter(name) && (endsIn(name, "id operation job task") || plainValue().MatchString(value))
}
