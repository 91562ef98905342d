package probe

import (
	"strings"
	"testing"
)

func TestRefusesAnEmptyPort(t *testing.T) {
	_, err := NewRequest("DELETE", "http://api.test:/orders/1", nil, nil)
	if err == nil || !strings.Contains(err.Error(), "no port") {
		t.Errorf("got %v", err)
	}
}
