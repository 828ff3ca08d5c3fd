package party

import (
	"maps"
	"testing"

	"altair/game/world"
	"altair/net/invite"
	"altair/ui/internal/input"
)

func TestOneKeyAnswersOnlyTheRequestThatWasOnShow(t *testing.T) {
	r := open(t)
	dan, eve := invite.Request{Machine: world.Key{4}}, invite.Request{Machine: world.Key{5}}
	for i, step := range []struct {
		requests []invite.Request
		pressed  input.Action
		fighting bool
		want     map[world.Key]bool
	}{
		{nil, input.LetIn, false, nil},
		{[]invite.Request{dan, eve}, input.LetIn, false, nil},
		{[]invite.Request{dan, eve}, input.LetInByPad, true, nil},
		{[]invite.Request{dan, eve}, input.LetInByPad, false, map[world.Key]bool{dan.Machine: true}},
		{[]invite.Request{eve}, input.LetIn, true, nil},
		{[]invite.Request{eve}, input.LetIn, true, map[world.Key]bool{eve.Machine: true}},
		{[]invite.Request{eve}, input.Decline, true, map[world.Key]bool{eve.Machine: false}},
	} {
		clear(r.answers)
		r.Status.Requests = step.requests
		if r.HearRequests(&input.State{Pressed: input.Of(step.pressed)}, step.fighting); !maps.Equal(r.answers, step.want) {
			t.Errorf("step %d: answered %v, want %v", i, r.answers, step.want)
		}
	}
}
