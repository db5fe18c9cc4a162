# A strategy to start from: shannon-cli match starter.jl amateur --rules weighted-full
# adapter.jl supplies the types and the rules.

# Delete this if your strategy knows only graph.s and graph.t.
const MANY_TERMINALS = true

"The edges of the cheapest open route to each other terminal, by Bellman and Ford's method."
function cheapest_route(graph::GameGraph)::Vector{Edge}
    cost = Dict(graph.s.id => 0.0)
    route = Dict(graph.s.id => Edge[])
    for _ in graph.vertices, edge in graph.edges, (a, b) in ((edge.u, edge.v), (edge.v, edge.u))
        if edge.state != :cut && get(cost, a.id, Inf) + edge.weight < get(cost, b.id, Inf)
            cost[b.id] = cost[a.id] + edge.weight
            route[b.id] = [route[a.id]; edge]
        end
    end
    return reduce(vcat, route[terminal.id] for terminal in all_terminals(graph))
end

function weighted_short(state::GameState)::Edge
    free = filter(edge -> edge.state == :neutral, cheapest_route(state.graph))
    return isempty(free) ? first(valid_moves(state)) : first(free)
end

weighted_cut(state::GameState)::Edge = weighted_short(state)
