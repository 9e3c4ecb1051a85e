FROM python:3.12-slim
WORKDIR /app
COPY . .
RUN pip install -r requirements.txt
CMD ["uvicorn", "coldroom.main:app", "--host", "0.0.0.0"]
