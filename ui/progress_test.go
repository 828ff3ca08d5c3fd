package ui

import (
	"testing"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
	"altair/render/sound/cue"
)

func TestEditedRulesChangeNoPrice(t *testing.T) {
	edited, err := data.Load([]data.File{
		{Name: "upgrades.toml", Text: "[might]\ncosts = [1]"},
		{Name: "classes.toml", Text: "[necromancer]\nunlock = { price = 7 }"},
	})
	if err != nil {
		t.Fatal(err)
	}
	necromancer, _ := edited.FindClass("necromancer")
	locks := locksOf(nil, edited)
	if task := locks[necromancer].Task; task.ID != "goal.buy" || task.Args[0] == int32(7) {
		t.Errorf("the shop goes by the edits, and says %q", task)
	}
	if _, locked := locks[0]; locked || len(locks) != 5 {
		t.Errorf("a new player's locks are %v", locks)
	}
}

func TestEachUnlockIsAnnouncedOnce(t *testing.T) {
	var v visit
	v.view.Confirmed = &world.World{Rules: data.BuiltIn()}
	for _, paid := range []profile.Payment{
		{Run: "first", Classes: []string{"berserker"}},
		{Run: "first", Classes: []string{"berserker"}},
		{},
		{Run: "second", Classes: []string{"hemomancer"}},
	} {
		v.announceUnlocks(&v.local, paid, cue.Player{}, 0)
	}
	var told string
	for banner := range v.news.Visible(0) {
		told = banner.Text + told
	}
	if told != "You unlocked the Berserker!You unlocked the Hemomancer!" {
		t.Errorf("the player was told %q", told)
	}
}
