package redact

import (
	"net/url"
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
	return namesCredential(name) || strings.HasSuffix(word, "key") || strings.HasSuffix(word, "keys")
}

// namesCredential is NamesSecret without names such as "key" and "sortKey",
// whose value is often a field's name or a resource's id.
func namesCredential(name string) bool {
	word := lro.Normalize(name)
	within := []string{
		"password", "passwd", "passphrase", "passcode", "secret", "token", "credential", "authorization", "cookie", "signature",
		"apikey", "accesskey", "privatekey", "connectionstring", "sessionid",
	}
	atEnd := []string{"pwd", "auth", "jwt", "session", "assertion"}
	return slices.ContainsFunc(within, func(part string) bool { return strings.Contains(word, part) }) ||
		slices.ContainsFunc(atEnd, func(part string) bool { return strings.HasSuffix(word, part) }) ||
		slices.Contains([]string{"pass", "pin", "otp", "sig", "bearer"}, word)
}

// namesSecretParameter adds the names that mean a secret only in a query. In a
// body, "code" is an error's code.
func namesSecretParameter(name string) bool {
	return NamesSecret(name) || isOneOf(name, "code pw sid appid ticket nonce hash hmac")
}

// isOneOf reports whether a name, in any style, is in a list of lower-case names.
func isOneOf(name, list string) bool {
	return slices.Contains(strings.Fields(list), lro.Normalize(name))
}

// options are the query parameters that choose a version, a view or a mode of a request.
const options = `v version apiversion fields fieldmask readmask updatemask view select expand include exclude
	sort orderby format alt envelope limit page pagenum pagesize perpage itemsperpage offset top skip
	async wait timeout status mode type kind locale lang language region location zone`

// operationIDs are the query parameters and headers that say which operation is meant.
const operationIDs = "id op operation operationid job jobid task taskid"

// wordPattern is a word in any case. In camel case, a part of two letters must have a vowel.
const wordPattern = `(?:[A-Z]?[a-z]{1,14}(?:[A-Z][a-z]{2,14}|[A-Z][aeiouy]|[AEIOU][a-z])*[A-Z]{0,3}|[A-Z]{1,14})`

var (
	// words matches what a person would choose, such as "updatedAt,items.sku_id"
	// or "2026-07-01-preview", and not a random token.
	words = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:(?:` + wordPattern + `?\d{0,4}|v\d(?:alpha|beta)\d)(?:[-_.,/*() ]|$))*$`)
	})
	switchValue = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:true|false|\d{1,3})$`) })
)

// IsPublicHeader reports whether a request header only negotiates content or
// names lrolint, so that it may go to any origin.
func IsPublicHeader(name, value string) bool {
	return slices.Contains([]string{"Accept", "Accept-Charset", "Accept-Language", "Content-Language", "Content-Type"}, name) ||
		name == "User-Agent" && value == UserAgent
}

// isInPollingURL reports whether a request header holds what a server puts in a
// polling URL: the operation's id or the API's version.
func isInPollingURL(name, value string) bool {
	return isOneOf(name, "operationid") || strings.HasSuffix(name, "Version") && !NamesSecret(name) && words().MatchString(value)
}

// IsPublicParameter reports whether a query parameter, as name=value, is surely no credential.
func IsPublicParameter(parameter string) bool {
	name, escaped, _ := strings.Cut(parameter, "=")
	value, err := url.QueryUnescape(escaped)
	return err == nil && !namesSecretParameter(name) && (switchValue().MatchString(value) || isOneOf(name, options) && words().MatchString(value))
}
