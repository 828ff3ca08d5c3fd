package spell

import (
	"testing"

	"altair/data"
)

func TestEveryBuiltInPowerShows(t *testing.T) {
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rules.Powers {
		_, own := byLook[row.Look]
		if _, shared := byBehaviour[row.Behaviour]; !own && !shared {
			t.Errorf("%s has no look", row.Key)
		}
	}
}
