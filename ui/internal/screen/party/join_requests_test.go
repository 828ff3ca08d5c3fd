package party

import (
	"maps"
	"testing"

	"altair/game/world"
	"altair/net/invite"
	"altair/ui/internal/input"
)

func TestAKeyAnswersOnlyTheDisplayedJoinRequest(t *testing.T) {
	r := newFixture(t)
	dan, eve := invite.JoinRequest{Machine: world.Key{4}}, invite.JoinRequest{Machine: world.Key{5}}
	for i, step := range []struct {
		requests []invite.JoinRequest
		pressed  input.Action
		fighting bool
		want     map[world.Key]bool
	}{
		{nil, input.AcceptJoin, false, nil},
		{[]invite.JoinRequest{dan, eve}, input.AcceptJoin, false, nil},
		{[]invite.JoinRequest{dan, eve}, input.AcceptJoinOnPad, true, nil},
		{[]invite.JoinRequest{dan, eve}, input.AcceptJoinOnPad, false, map[world.Key]bool{dan.Machine: true}},
		{[]invite.JoinRequest{eve}, input.AcceptJoin, true, nil},
		{[]invite.JoinRequest{eve}, input.AcceptJoin, true, map[world.Key]bool{eve.Machine: true}},
		{[]invite.JoinRequest{eve}, input.DeclineJoin, true, map[world.Key]bool{eve.Machine: false}},
	} {
		clear(r.answers)
		r.Status.Requests = step.requests
		if r.HandleJoinRequestKeys(&input.State{Pressed: input.SetOf(step.pressed)}, step.fighting); !maps.Equal(r.answers, step.want) {
			t.Errorf("step %d: answered %v, want %v", i, r.answers, step.want)
		}
	}
}
