package party

import (
	"errors"
	"slices"
	"testing"

	"altair/data/msg"
	"altair/game/world"
	"altair/net/voice"
	"altair/ui/internal/action"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save"
)

var pushToTalk = VoiceState{Mode: voice.PushToTalk}

func newVoiceFixture(t *testing.T, visibility world.Visibility) *fixture {
	r := newFixture(t)
	*r.Settings, r.w.Settings.Visibility = config.Defaults(), visibility
	for id := range r.w.OccupiedSeats().All() {
		r.w.Seats[id].HasVoice = true
	}
	return r
}

func (r *fixture) wantGains(t *testing.T, ofBob, ofCat float64) {
	t.Helper()
	gains := r.UpdateVoices(pushToTalk)
	for id, want := range map[world.SeatID]float64{bob: ofBob, cat: ofCat} {
		if got := gains[r.w.Seats[id].Machine]; got != want || r.Voices.Muted.Has(id) != (want == 0) {
			t.Errorf("%s is heard at %v, want %v; the muted are %b", r.w.Seats[id].Name, got, want, r.Voices.Muted)
		}
	}
}

func TestOnlyPlayersFirstSeenInAPublicLobbyStartMuted(t *testing.T) {
	r := newVoiceFixture(t, world.Private)
	r.w.Seats[cat].Presence = world.Vacant
	r.UpdateVoices(pushToTalk)
	r.w.Settings.Visibility, r.w.Seats[cat].Presence = world.Public, world.Present
	r.wantGains(t, 1, 0)
	r.w.Settings.Visibility = world.Private
	r.wantGains(t, 1, 0)
}

func TestAFriendshipOrAChoiceUnmutesAStranger(t *testing.T) {
	r := newVoiceFixture(t, world.Public)
	r.Player.SetVoiceVolume(r.w.Seats[bob].Machine, save.Volume{Percent: 200})
	r.wantGains(t, 2, 0)
	if err := r.Player.AddFriend(r.w.Seats[cat].Key, r.w.Seats[cat].Name); err != nil {
		t.Fatal(err)
	}
	r.Settings.MasterVolume, r.Settings.VoiceVolume = 0.5, 0.5
	r.wantGains(t, 0.5, 0.25)
}

func TestThePlayersScreenMutesAndChangesVolume(t *testing.T) {
	r := newVoiceFixture(t, world.Private)
	r.wantGains(t, 1, 1)
	r.MenuEntry().OnSelect()
	r.press(action.Accept)
	r.wantGains(t, 0, 1)
	r.press(action.Right, action.Right, action.Accept, action.Down, action.Left, action.Accept)
	r.wantGains(t, 1.2, 0.8)
}

func TestEachVoiceTipIsShownOnce(t *testing.T) {
	r := newVoiceFixture(t, world.Public)
	for _, step := range []struct {
		state VoiceState
		want  msg.Message
	}{
		{VoiceState{}, msg.New("party.voice_off_tip", "Bob")},
		{VoiceState{Mode: voice.OpenMic, Speaking: cat.AsSet() | ann.AsSet()}, msg.New("party.stranger_speaks", "Cat")},
		{VoiceState{Mode: voice.OpenMic, MicError: errors.New("it broke")}, msg.New("party.mic_error", "it broke")},
	} {
		r.banners = nil
		r.UpdateVoices(step.state)
		if r.UpdateVoices(step.state); !slices.Equal(r.banners, []string{i18n.Text(step.want)}) {
			t.Errorf("the banners are %q, want %v", r.banners, step.want)
		}
	}
}

func TestUpdateVoicesAllocatesNothing(t *testing.T) {
	r := newVoiceFixture(t, world.Public)
	if count := testing.AllocsPerRun(10, func() { r.UpdateVoices(pushToTalk) }); count > 0 {
		t.Errorf("a tick allocates %v times", count)
	}
}

func TestStrangersStartMutedInARunThatIsContinuedFromAPublicLobby(t *testing.T) {
	for wasPublic, gain := range map[bool]float64{false: 1, true: 0} {
		r := newVoiceFixture(t, world.FriendsOnly)
		if r.w.ContinueID = 1; wasPublic {
			r.w.Admission.MarkPublic()
		}
		r.wantGains(t, gain, gain)
	}
}
