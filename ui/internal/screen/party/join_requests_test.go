package party

import (
	"maps"
	"testing"

	"altair/game/world"
	"altair/net/signalling"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
)

func TestAKeyAnswersOnlyTheDisplayedJoinRequest(t *testing.T) {
	r := newFixture(t)
	dan, eve := signalling.JoinRequest{Machine: world.Key{4}}, signalling.JoinRequest{Machine: world.Key{5}}
	for i, step := range []struct {
		requests []signalling.JoinRequest
		pressed  action.Action
		fighting bool
		want     map[world.Key]bool
	}{
		{nil, action.AcceptJoin, false, nil},
		{[]signalling.JoinRequest{dan, eve}, action.AcceptJoin, false, nil},
		{[]signalling.JoinRequest{dan, eve}, action.AcceptJoinOnPad, true, nil},
		{[]signalling.JoinRequest{dan, eve}, action.AcceptJoinOnPad, false, map[world.Key]bool{dan.Machine: true}},
		{[]signalling.JoinRequest{eve}, action.AcceptJoin, true, nil},
		{[]signalling.JoinRequest{eve}, action.AcceptJoin, true, map[world.Key]bool{eve.Machine: true}},
		{[]signalling.JoinRequest{eve}, action.DeclineJoin, true, map[world.Key]bool{eve.Machine: false}},
	} {
		clear(r.answers)
		r.Status.Requests = step.requests
		if r.HandleJoinRequestKeys(&input.State{Pressed: action.SetOf(step.pressed)}, step.fighting); !maps.Equal(r.answers, step.want) {
			t.Errorf("step %d: answered %v, want %v", i, r.answers, step.want)
		}
	}
}
