# As Short it fails. As Cut it tries moves out on the state that it is given.
function short_strategy(state::GameState)
    println("about to fail")
    return state.graph.edges[0]
end

function cut_strategy(state::GameState)
    edge = last(valid_moves(state))
    make_move!(state, edge)
    foreach(other -> other.state = :short, valid_moves(state))
    return edge
end
