package render

import (
	"testing"

	"altair/data"
)

func TestEveryTalentHasAnIcon(t *testing.T) {
	s := newFixture(t)
	for _, perk := range s.view.World.Rules.Perks {
		if perk.Kind == data.Talent && s.context.Atlas.Sprite("icon/"+perk.Look) == nil {
			t.Errorf("there is no sprite icon/%s", perk.Look)
		}
	}
}
