# Services that run AI models. payments.yaml says how to add one.
---
name: OpenAI
kind: model
packages: "openai @ai-sdk/openai langchain_openai @langchain/openai openai-php/* ruby-openai github.com/sashabaranov/go-openai"
hosts: "api.openai.com *.openai.azure.com"
variables: "*OPENAI_*"
---
name: Anthropic
kind: model
packages: "anthropic @anthropic-ai/sdk @ai-sdk/anthropic langchain_anthropic @langchain/anthropic"
hosts: "api.anthropic.com"
variables: "*ANTHROPIC_* *CLAUDE_API_KEY"
---
name: Google Gemini
kind: model
packages: "google.generativeai google.genai @google/generative-ai @google/genai @ai-sdk/google @genkit-ai/google* langchain_google_genai"
hosts: "generativelanguage.googleapis.com"
variables: "*GEMINI_*"
--- {name: Groq, kind: model, packages: "groq groq-sdk @ai-sdk/groq langchain_groq", hosts: "api.groq.com", variables: "*GROQ_*"}
--- {name: OpenRouter, kind: model, packages: "@openrouter", variables: "*OPENROUTER_*", spelled: "openrouter.ai/api"}
--- {name: Mistral, kind: model, packages: "mistralai @mistralai @ai-sdk/mistral", hosts: "api.mistral.ai", variables: "*MISTRAL_*"}
--- {name: DeepSeek, kind: model, packages: "@ai-sdk/deepseek", hosts: "api.deepseek.com", variables: "*DEEPSEEK_*"}
--- {name: Perplexity, kind: model, hosts: "api.perplexity.ai", variables: "*PERPLEXITY_*"}
--- {name: xAI, kind: model, packages: "@ai-sdk/xai", hosts: "api.x.ai", variables: "XAI_API*"}
--- {name: Cohere, kind: model, packages: "cohere cohere-ai", hosts: "api.cohere.*", variables: "*COHERE_*"}
--- {name: Together AI, kind: model, packages: "together together-ai", hosts: "api.together.*", variables: "*TOGETHER_API*"}
---
name: Hugging Face
kind: model
packages: "@huggingface/inference"
hosts: "api-inference.huggingface.co router.huggingface.co"
variables: "*HUGGING*FACE_* HF_TOKEN"
--- {name: Replicate, kind: model, packages: "replicate", hosts: "api.replicate.com", variables: "*REPLICATE_*"}
--- {name: fal, kind: model, packages: "@fal-ai fal_client", hosts: "*fal.run", variables: "FAL_KEY"}
--- {name: Stability AI, kind: model, hosts: "api.stability.ai", variables: "*STABILITY_API*"}
--- {name: ElevenLabs, kind: model, packages: "elevenlabs @elevenlabs @11labs", hosts: "api.elevenlabs.io", variables: "*ELEVEN*LABS_*"}
--- {name: Deepgram, kind: model, packages: "deepgram @deepgram", hosts: "api.deepgram.com", variables: "*DEEPGRAM_*"}
--- {name: AssemblyAI, kind: model, packages: "assemblyai", hosts: "api.assemblyai.com", variables: "*ASSEMBLY*AI_*"}
--- {name: Vapi, kind: model, packages: "@vapi-ai", hosts: "api.vapi.ai", variables: "*VAPI_*"}
--- {name: Tavus, kind: model, hosts: "tavusapi.com", variables: "*TAVUS_*"}
---
name: Lovable AI
kind: model
hosts: "ai.gateway.lovable.dev"
variables: "LOVABLE_API_KEY"
lock_in: "Its AI features go through Lovable's gateway, and need a Lovable subscription."
