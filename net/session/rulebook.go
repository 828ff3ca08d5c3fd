package session

import (
	"sync"

	"altair/data"
	"altair/net/internal/wire"
)

// rulebook is a set of rules with their forms on the wire, each made once however many ask.
type rulebook struct {
	*data.Rules
	id     func() wire.RulesID
	packed func() []byte
}

func newRulebook(rules *data.Rules) rulebook {
	return rulebook{
		Rules:  rules,
		id:     sync.OnceValue(func() wire.RulesID { return wire.IdentifyRules(rules) }),
		packed: sync.OnceValue(func() []byte { return wire.PackRules(rules) }),
	}
}
