package tree

import "strings"

// CustomTag returns the value's YAML tag if it is not a standard one, such as !Sub, or else "".
func (n *Node) CustomTag() string {
	if value := content(n.value); value != nil && strings.HasPrefix(value.Tag, "!") && !strings.HasPrefix(value.Tag, "!!") && value.Tag != "!" {
		return value.Tag
	}
	return ""
}
