package party

import (
	"errors"
	"strings"
	"testing"

	"altair/game/world"
	"altair/net/voice"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
)

var pushing = Talk{Mode: voice.Push}

func openWithVoice(t *testing.T, visibility world.Visibility) *rig {
	r := open(t)
	*r.Settings, r.w.Settings.Visibility = home.DefaultSettings(), visibility
	for id := range r.w.Occupied().All() {
		r.w.Seats[id].HasVoice = true
	}
	return r
}

func (r *rig) hears(t *testing.T, ofBob, ofCat float64) {
	t.Helper()
	gains := r.FollowVoices(pushing)
	for id, want := range map[world.SeatID]float64{bob: ofBob, cat: ofCat} {
		if got := gains[r.w.Seats[id].Machine]; got != want || r.Voices.Muted.Has(id) != (want == 0) {
			t.Errorf("%s is heard at %v, want %v; the muted are %b", r.w.Seats[id].Name, got, want, r.Voices.Muted)
		}
	}
}

func TestOnlyWhoeverIsFirstMetInPublicStartsMuted(t *testing.T) {
	r := openWithVoice(t, world.Private)
	r.w.Seats[cat].Presence = world.Vacant
	r.FollowVoices(pushing)
	r.w.Settings.Visibility, r.w.Seats[cat].Presence = world.Public, world.Present
	r.hears(t, 1, 0)
	r.w.Settings.Visibility = world.Private
	r.hears(t, 1, 0)
}

func TestAFriendshipOrAChoiceUnmutesAStranger(t *testing.T) {
	r := openWithVoice(t, world.Public)
	r.Player.SetVolume(r.w.Seats[bob].Machine, home.Volume{Percent: 200})
	r.hears(t, 2, 0)
	if err := r.Player.AddFriend(r.w.Seats[cat].Key, r.w.Seats[cat].Name); err != nil {
		t.Fatal(err)
	}
	r.Settings.MasterVolume, r.Settings.VoiceVolume = 0.5, 0.5
	r.hears(t, 0.5, 0.25)
}

func TestThePlayersSheetMutesAndTurnsUp(t *testing.T) {
	r := openWithVoice(t, world.Private)
	r.hears(t, 1, 1)
	r.Entry().Choose()
	r.press(input.Accept)
	r.hears(t, 0, 1)
	r.press(input.Right, input.Right, input.Accept, input.Down, input.Left, input.Accept)
	r.hears(t, 1.2, 0.8)
}

func TestEachPieceOfVoiceAdviceIsGivenOnce(t *testing.T) {
	r := openWithVoice(t, world.Public)
	for _, step := range []struct {
		talk Talk
		want string
	}{
		{Talk{}, "Bob has voice chat on"},
		{Talk{Mode: voice.Open, Speaking: cat.Only() | ann.Only()}, "Cat is speaking"},
		{Talk{Mode: voice.Open, Trouble: errors.New("it broke")}, "You can hear the others, but cannot speak: it broke."},
	} {
		r.news = nil
		r.FollowVoices(step.talk)
		if r.FollowVoices(step.talk); len(r.news) != 1 || !strings.HasPrefix(r.news[0], step.want) {
			t.Errorf("the news is %q, want %q", r.news, step.want)
		}
	}
}

func TestFollowingVoicesAllocatesNothing(t *testing.T) {
	r := openWithVoice(t, world.Public)
	if count := testing.AllocsPerRun(10, func() { r.FollowVoices(pushing) }); count > 0 {
		t.Errorf("a tick allocates %v times", count)
	}
}
