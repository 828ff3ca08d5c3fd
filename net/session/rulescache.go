package session

import (
	"sync"

	"altair/data"
	"altair/net/internal/wire"
)

// rulesCache is a set of rules with its hash and its packed form, each computed at most once.
type rulesCache struct {
	*data.Rules
	id     func() wire.RulesID
	packed func() []byte
}

func newRulesCache(rules *data.Rules) rulesCache {
	return rulesCache{
		Rules:  rules,
		id:     sync.OnceValue(func() wire.RulesID { return wire.HashRules(rules) }),
		packed: sync.OnceValue(func() []byte { return wire.PackRules(rules) }),
	}
}
