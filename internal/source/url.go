package source

import "strings"

// IsURL reports whether an argument, or the Path of a file, is an HTTP address.
func IsURL(path string) bool {
	return strings.HasPrefix(path, "https://") || strings.HasPrefix(path, "http://")
}
