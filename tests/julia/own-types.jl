# A module that has some of the types and rules itself, and compiles new code in mid-game.
module Mine

struct Vertex
    id::Int
end

mutable struct Edge
    id::Int
    u::Vertex
    v::Vertex
    weight::Float64
    state::Symbol
end

"Cheapest first."
valid_moves(state::GameState) = sort([e for e in state.graph.edges if e.state == :neutral], by = e -> e.weight)

function weighted_short(state::GameState)::Edge
    if length(state.history) in (4, 5)
        Base.invokelatest(eval(:(x -> $(Expr(:block, [:(x = sum(sort(map(y -> y + $i, [x, x])))) for i in 1:30]...)))), 1.0)
    end
    return first(valid_moves(state))
end

weighted_cut(state) = weighted_short(state)

end
